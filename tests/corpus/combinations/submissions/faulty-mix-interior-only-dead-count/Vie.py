from numpy import zeros
def controle(a,b):
    n=int(input("Saisir : "))
    while n<a or n>b:
        print("Erreur")
        n=int(input("Saisir : "))
    return n
def Remplir(G,l,c):
    for i in range(l):
        G[i]=[controle(0,1) for j in range(c)]
def Voisins(G,l,c,i,j):
    s=0
    for p in (i-1,i,i+1):
        for q in (j-1,j,j+1):
            dedans=0<=p<l and 0<=q<c
            if dedans and not(p==i and q==j):
                s+=G[p,q]
    return s
def Generation(G,l,c,N):
    for i in range(1,l-1):
        for j in range(1,c-1):
            s=Voisins(G,l,c,i,j)
            if s==3 or s==2 and G[i,j]==1:
                N[i,j]=1
            else:
                N[i,j]=0
def Afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print("." if G[i,j]==0 else "#",end="")
        print()
def Compter(G,l,c):
    n=0
    for i in range(l):
        for j in range(c):
            if G[i,j]==0:
                n+=1
    return n
l=controle(3,10)
c=controle(3,10)
G=zeros((l,c),int)
N=zeros((l,c),int)
Remplir(G,l,c)
g=controle(1,10)
for k in range(g):
    Generation(G,l,c,N)
    G[:]=N
Afficher(G,l,c)
print("Vivantes :",Compter(G,l,c))
