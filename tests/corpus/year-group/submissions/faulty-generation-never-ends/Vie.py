from numpy import array
def lire(x,y):
    n=int(input("n="))
    while n<x or n>y:
        n=int(input("n="))
    return n
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=lire(0,1)
def voisins(G,l,c,i,j):
    k=0
    for x in (i-1,i,i+1):
        for y in (j-1,j,j+1):
            if 0<=x<=l-1 and 0<=y<=c-1:
                k=k+G[x,y]
    return k-G[i,j]
def generation(G,l,c,N):
    i=0
    while i<l:
        j=0
        while j<c:
            k=voisins(G,l,c,i,j)
            if k==3 or (k==2 and G[i,j]==1):
                N[i,j]=1
            else:
                N[i,j]=0
            j=j+1
    i=i+1
def afficher(G,l,c):
    i=0
    while i<l:
        ch=""
        for j in range(c):
            if G[i,j]==1:
                ch=ch+"#"
            else:
                ch=ch+"."
        print(ch)
        i=i+1
l=lire(3,10)
c=lire(3,10)
G=array([[0]*c]*l)
N=array([[0]*c]*l)
remplir(G,l,c)
g=lire(1,10)
for t in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print("Vivantes :",G.sum())
