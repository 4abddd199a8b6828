from numpy import zeros
def Remplir(G,l,c):
    for i in range(1,l+1):
        j=1
        while j<=c:
            G[i,j]=int(input("G = "))
            if G[i,j] in (0,1):
                j+=1
def Voisins(G,l,c,i,j):
    s=0
    for k in (-1,0,1):
        s+=G[i-1,j+k]+G[i+1,j+k]
    return s+G[i,j-1]+G[i,j+1]
def Generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            s=Voisins(G,l,c,i,j)
            if s<2 or s>3 or (s==2 and G[i,j]==0):
                N[i,j]=0
            else:
                N[i,j]=1
def Afficher(G,l,c):
    for i in range(1,l+1):
        t=[".#"[G[i,j]] for j in range(1,c+1)]
        print("".join(t))
l=int(input("l = "))
while not 3<=l<=10:
    l=int(input("l = "))
c=int(input("c = "))
while not 3<=c<=10:
    c=int(input("c = "))
G=zeros((l+2,c+2),int)
N=zeros((l+2,c+2),int)
Remplir(G,l,c)
g=input("g = ")
while not 1<=g<=10:
    g=input("g = ")
for k in range(g):
    Generation(G,l,c,N)
    G=N.copy()
Afficher(G,l,c)
print("Vivantes :",G.sum())
