from numpy import array
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            b=False
            while not b:
                G[i,j]=int(input("element "+str(i)+" "+str(j)+" : "))
                b=G[i,j] in [0,1]
def voisins(G,l,c,i,j):
    s=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if 0<=x<l and 0<=y<c and not(x==i and y==j):
                s=s+G[x,y]
        return s
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            s=voisins(G,l,c,i,j)
            b=s==3 or (s==2 and G[i,j]==1)
            if b:
                N[i,j]=1
            else:
                N[i,j]=0
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]==1:
                print("#",end="")
            else:
                print(".",end="")
        print()
def saisir(x,y):
    b=False
    while not b:
        n=int(input("entier : "))
        b=x<=n<=y
    return n
G=array([[int]*20]*20)
N=array([[int]*20]*20)
l=saisir(3,10)
c=saisir(3,10)
remplir(G,l,c)
g=saisir(1,10)
for k in range(g):
    generation(G,l,c,N)
    G,N=N,G
afficher(G,l,c)
print("Vivantes :",G[:l,:c].sum())
