from numpy import array
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            x=int(input("donner x : "))
            while x!=0 or x!=1:
                x=int(input("donner x : "))
            G[i,j]=x
def Voisins(G,l,c,i,j):
    d=i-1
    if d<0:
        d=0
    e=j-1
    if e<0:
        e=0
    s=0
    for a in range(d,i+2):
        for b in range(e,j+2):
            if a<l and b<c:
                s=s+G[a,b]
    return s-G[i,j]
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            s=Voisins(G,l,c,i,j)
            if G[i,j]==0 and s==3:
                N[i,j]=1
            elif G[i,j]==1 and s>1 and s<4:
                N[i,j]=1
            else:
                N[i,j]=0
def Afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]==1:
                print("#",end="")
            else:
                print(".",end="")
        print()
def Compte(G,l,c):
    s=0
    for k in range(l*c):
        s=s+G[k//c,k%c]
    return s
l=int(input("donner l : "))
while l<3 or l>10:
    l=int(input("donner l : "))
c=int(input("donner c : "))
while c<3 or c>10:
    c=int(input("donner c : "))
G=array([[int]*c]*l)
N=array([[int]*c]*l)
Remplir(G,l,c)
g=int(input("donner g : "))
while g<1 or g>10:
    g=int(input("donner g : "))
for k in range(g):
    Generation(G,l,c,N)
    G=N.copy()
Afficher(G,l,c)
print("Vivantes :",Compte(G,l,c))
