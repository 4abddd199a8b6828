from numpy import array

def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("G["+str(i)+","+str(j)+"]= "))
            while not(G[i,j]==0 or G[i,j]==1):
                G[i,j]=int(input("G["+str(i)+","+str(j)+"]= "))

def voisins(G,l,c,i,j):
    nb=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if not(x==i and y==j):
                nb=nb+G[x%l,y%c]
    return nb

def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=voisins(G,l,c,i,j)
            if G[i,j]==1 and (v==2 or v==3):
                N[i,j]=1
            elif G[i,j]==0 and v==3:
                N[i,j]=1
            else:
                N[i,j]=0

def afficher(G,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            if G[i,j]==1:
                ch=ch+"#"
            else:
                ch=ch+"."
        print(ch)

#pp
l=int(input("donner l : "))
while not(3<=l<=10):
    l=int(input("donner l : "))
c=int(input("donner c : "))
while not(3<=c<=10):
    c=int(input("donner c : "))
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
g=int(input("donner g : "))
while not(1<=g<=10):
    g=int(input("donner g : "))
for k in range(g):
    generation(G,l,c,N)
    for i in range(l):
        for j in range(c):
            G[i,j]=N[i,j]
afficher(G,l,c)
s=0
for i in range(l):
    for j in range(c):
        s=s+G[i,j]
print("Vivantes :",s)
