from numpy import array
G=array([[0]*12]*12)
N=array([[0]*12]*12)
def remplir(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i,j]=5
            while G[i,j]!=0 and G[i,j]!=1:
                G[i,j]=int(input("case : "))
def voisins(G,l,c,i,j):
    s=0
    for k in range(-1,2):
        s=s+G[i-1,j+k]+G[i+1,j+k]
    s=s+G[i,j-1]+G[i,j+1]
    print("voisins =",s)
def generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            s=voisins(G,l,c,i,j)
            if s==3 or (s==2 and G[i,j]==1):
                N[i,j]=1
            else:
                N[i,j]=0
def afficher(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            if G[i,j]==1:
                print("#",end="")
            else:
                print(".",end="")
        print()
l=c=g=0
while not(3<=l<=10):
    l=int(input("l : "))
while not(3<=c<=10):
    c=int(input("c : "))
remplir(G,l,c)
while not(1<=g<=10):
    g=int(input("g : "))
for k in range(1,g+1):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print("Vivantes :",G.sum())
